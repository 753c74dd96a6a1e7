"""The archives of a built site, as the page's importer reads them."""

import lzma
import marshal
import zipfile
from io import BytesIO


def files_of(path):
    data = lzma.decompress(path.read_bytes())
    is_zip = path.name.endswith(".zip.bin")
    return marshal.loads(zipfile.ZipFile(BytesIO(data)).read("archive") if is_zip else data)
