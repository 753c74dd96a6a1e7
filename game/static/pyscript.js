// PyScript runs the page's Python script as soon as it is imported.
import "@pyscript/core";
