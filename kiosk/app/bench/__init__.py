"""`kiosk bench`: the budgets, measured on real play. See docs/developers/performance.md."""
