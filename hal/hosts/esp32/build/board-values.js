/* global native */
export default function setBoardValues(values) {
  native("xs_setBoardValues").call(this, values);
}
