import type { JSX } from "preact";

const DROPS = Array.from({ length: 26 }, (_, index) => [index * 37 % 100, 14 + index * 53 % 50]);
const CLOUDS = [[16, 13, 1.1], [52, 8, 0.8], [84, 16, 1.25]];
const PUDDLES = [[24, 88, 15], [72, 93, 11], [82, 77, 7]];

/** A rainy day with room to spare: sky to fly in, hills to stand on, a path and puddles. */
export function Backdrop(): JSX.Element {
  return (
    <svg viewBox="0 0 100 100" class="absolute inset-0 size-full" aria-hidden="true">
      <rect width="100" height="100" fill="#bfdcf2" />
      <path d="M0 58Q18 42 40 54T100 48V100H0z" fill="#a3d6a0" />
      <path d="M0 68Q30 58 58 66T100 62V100H0z" fill="#82c780" />
      <path d="M36 100Q40 82 56 76T60 66h5Q78 72 64 80T58 100z" fill="#efd9ae" />
      {PUDDLES.map(([x, y, width]) => (
        <g key={x}>
          <ellipse cx={x} cy={y} rx={width} ry={width / 3.4} fill="#7db9ea" />
          <ellipse cx={x} cy={y} rx={width / 2} ry={width / 7} fill="none" stroke="#e3f2ff" stroke-width="0.5" />
        </g>
      ))}
      <path
        d={DROPS.map(([x, y]) => `M${x} ${y}l-1 3.5`).join("")}
        stroke="#6ea8dc"
        stroke-width="0.7"
        stroke-linecap="round"
      />
      {CLOUDS.map(([x, y, scale]) => (
        <path
          key={x}
          transform={`translate(${x} ${y}) scale(${scale})`}
          d="M-10 6a4.5 4.5 0 0 1 0-9 6.5 6.5 0 0 1 12-2 5 5 0 0 1 8 3 4 4 0 0 1 0 8z"
          fill="#f4f8fd"
        />
      ))}
    </svg>
  );
}
