"""What a device keeps in order to start sooner, as a test may read and spoil it."""

from tests.browser.harness import PATIENCE_MILLISECONDS

_WITH_RECORD = """async ([role, change, patience]) => {
  const done = (asked) => new Promise((give) => (asked.onsuccess = () => give(asked.result)));
  const name = `parlor-start ${new URL(".", location)}`;
  const database = await done(indexedDB.open(name));
  const files = () => database.transaction("files", "readwrite").objectStore("files");
  const deadline = Date.now() + patience;
  while (!(await done(files().count(role)))) {
    if (Date.now() > deadline) throw new Error(`No ${role} was kept`);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  if (!change) return;
  const kept = await done(files().get(role));
  const bytes = await kept.blob.arrayBuffer();
  const answer = new Function("kept", "bytes", change)(kept, bytes);
  if (answer === undefined) await done(files().put({ ...kept, blob: new Blob([bytes]) }, role));
  return answer;
}"""


def with_kept(page, role, script=""):
    """Waits for the record. A script may change `kept` or its `bytes`, or else return something."""
    return page.evaluate(_WITH_RECORD, [role, script, PATIENCE_MILLISECONDS])
