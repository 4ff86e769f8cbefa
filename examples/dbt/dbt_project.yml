name: demo_shop
config-version: 2
profile: demo_shop

flags:
  send_anonymous_usage_stats: false
