"""From a file of reviews to a summary, tables and a report."""
