// The app's own icons, as strokes on a grid of 24 by 24.

export const ICONS = {
  back: "M20 12H5M11 5l-7 7 7 7",
  menu: "M4 6h16M4 12h16M4 18h16",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  settings: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5a2.5 2.5 0 1 0 .01 0M9 14.5a2.5 2.5 0 1 0 .01 0",
  people:
    "M9 4a3.5 3.5 0 1 0 .01 0M2 20a7 6 0 0 1 14 0M16 4.5a3.4 3.4 0 0 1 0 6.4M19 15a6 6 0 0 1 3 5",
  computer: "M5 8h14v11H5zM12 8V4M9 13v1M15 13v1M2 12v3M22 12v3",
  link: "M21 3L10 14M21 3l-7 18-4-7-7-4z",
  settle: "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3 3 0 0 0 6 0zM19 7l-3 7a3 3 0 0 0 6 0z",
  check: "M6 3h12v18H6zM9 13l2 2 4-5",
  rules: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  games: "M3 19V5h6l2 3h10v11z",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};
