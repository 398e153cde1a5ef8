export const THEMES = ["system", "light", "dark"] as const;

export type Theme = (typeof THEMES)[number];

export const THEME_COOKIE = "theme";

export function asTheme(text: string | undefined): Theme | undefined {
  return THEMES.find((theme) => theme === text);
}
