"""What teachers get to see and take away: figures, the HTML report, tables, starter files."""
