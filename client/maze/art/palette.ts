export const DAY = {
  ground: "#fbf0d2",
  paving: "#f5e6bf",
  visited: "#ffd08a",
  footprint: "#d9822b",
  shadow: "#5a42142b",
  hedgeSide: "#256b3a",
  hedge: "#43a047",
  leaf: "#74c458",
  blossoms: ["#ffffff", "#ff9db8"],
  cursor: "#1f4fd8",
  adding: "#1f4fd899",
  removing: "#e0312bcc",
};

export type Palette = typeof DAY;

export const NIGHT: Palette = {
  ground: "#2b3047",
  paving: "#272b40",
  visited: "#7a5530",
  footprint: "#ffc76b",
  shadow: "#00000047",
  hedgeSide: "#17502f",
  hedge: "#35904c",
  leaf: "#58b263",
  blossoms: ["#fff3a8", "#f2a6c4"],
  cursor: "#9cc0ff",
  adding: "#9cc0ffaa",
  removing: "#ff7b72dd",
};
