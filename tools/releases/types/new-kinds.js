// A program that declares none of a new kind never meets it, but the released declarations list the
// kinds that there were. Each entry makes room for one: a package, a text in its released
// declarations, and what follows that text today.

const NEW_KINDS = [
  ['core', 'interface ActionValues {', 'vector: never;'],
  ['input', 'interface BindingByKind {', 'vector: never;'],
  ['input', 'type BoundAction =', "{ readonly kind: 'vector' } |"],
  ['physics', 'kind: _playhead_core.Field<"pin" |', '"slider" | "weld" | "wheel" |'],
];

export function withNewKinds(name, releasedText) {
  return NEW_KINDS.filter(([owner]) => owner === name).reduce(
    (text, [, place, addition]) => text.replace(place, `${place} ${addition}`),
    releasedText,
  );
}
