// Stands in for setTimeout within this bundle. MQTT.js passes every packet through a timer of no
// length, which a hidden tab would hold back for a second or more.
export const setTimeout = (task, delay, ...values) =>
  delay === 0 ? queueMicrotask(() => task(...values)) : globalThis.setTimeout(task, delay, ...values);
