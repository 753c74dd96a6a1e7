"""Makes Pyodide's WebAssembly smaller, and parts it into a hot half and a cold one."""
