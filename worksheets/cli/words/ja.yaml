warning: '注意: '
more: ほか{count}件
built: '{total}件の設定のうち、{count}件を作りました。'
right: '{total}件の設定のうち、{count}件は正しく書けています。'
failed: '{count}件にまちがいがあります: {configs}'
