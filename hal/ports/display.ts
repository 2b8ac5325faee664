/** The operator's corrections, on top of the way that the board file says its panel is mounted. */
export interface PanelSettings {
  /** Degrees clockwise. */
  readonly rotation: 0 | 90 | 180 | 270;
  readonly mirror: boolean;
  readonly invert: boolean;
  readonly swapRedBlue: boolean;
  /** Pixels added to the board's `column_offset` and `row_offset`, as far as the controller's memory allows. */
  readonly columnNudge?: number;
  readonly rowNudge?: number;
}

/** The panel itself. What is on it goes through the sprite layer. */
export interface Display {
  /** Pixels, as the player sees it. They may change in `configure`, and only there. */
  readonly width: number;
  readonly height: number;
  /** What was on the panel is undefined afterwards. */
  configure(panel: PanelSettings): void;
  setBrightness(percent: number): void;
}
