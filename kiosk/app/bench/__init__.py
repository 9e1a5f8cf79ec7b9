"""`kiosk bench`: the budgets, measured on real play. docs/performance.md has the method."""
