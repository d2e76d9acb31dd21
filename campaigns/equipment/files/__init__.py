"""Reading and writing equipment tables as CSV and XLSX. Nothing here saves a row."""
