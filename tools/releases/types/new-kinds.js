// A program that declares none of a new kind never meets it, but the released declarations list the
// kinds that there were. Each entry makes room for one: a release, a package, a text in that
// release's declarations, and what follows that text today.

const NEW_KINDS = [
  [1, 'core', 'interface ActionValues {', 'vector: never;'],
  [1, 'input', 'interface BindingByKind {', 'vector: never;'],
  [1, 'input', 'type BoundAction =', "{ readonly kind: 'vector' } |"],
  [1, 'physics', 'kind: _playhead_core.Field<"pin" |', '"slider" | "weld" | "wheel" |'],
];

export function withNewKinds(release, name, releasedText) {
  return NEW_KINDS.filter(([number, owner]) => number === release && owner === name).reduce(
    (text, [, , place, addition]) => text.replace(place, `${place} ${addition}`),
    releasedText,
  );
}
