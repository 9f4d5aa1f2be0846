warning: 'Warnung: '
more: und {count} weitere
built: '{count} von {total} Konfigurationen erstellt.'
right: '{count} von {total} Konfigurationen sind richtig.'
failed: ' {count} fehlerhaft: {configs}'
