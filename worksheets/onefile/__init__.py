"""The browser page as one HTML file, in which Pyodide runs this package. docs/no-install.md describes it."""
