const COLORS = [
  '#5ef2ff',
  '#ffb52e',
  '#8dff5e',
  '#f4f0ff',
  '#b79bff',
  '#ff6b9e',
  '#4d8dff',
  '#ff6a3d',
];

/** A player's colour, as `#rrggbb`. The eight are bright, for a dark scene or a dark outline. */
export function playerColor(player: number): string {
  return COLORS[player % COLORS.length];
}
