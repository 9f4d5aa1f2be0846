warning: 'warning: '
more: and {count} more
built: '{count} of {total} configs built.'
right: '{count} of {total} configs are right.'
failed: ' {count} failed: {configs}'
