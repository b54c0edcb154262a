package hunch.app.ui.screen.settings;

import hunch.app.model.Setting;

/** How large the text is, and with it all else. */
public enum TextSize {
    SMALL(0.82),
    NORMAL(1),
    LARGE(1.3);

    public static final Setting<TextSize> SETTING = Setting.choice("textSize", NORMAL);

    private static final double USUAL_PIXELS = 17;
    private static final double SMALLEST_PIXELS = 10;
    private static final double SHARE_OF_A_LARGE_WINDOW = 0.88;

    private final double factor;

    TextSize(double factor) {
        this.factor = factor;
    }

    /** The font size that a window is made for, where the screen has room. */
    public double pixels() {
        return USUAL_PIXELS * factor;
    }

    /**
     * The font size in a window whose screens fit whole at {@code fitting}. It moves in half pixels, so that dragging
     * the window's edge does not restyle it on every step.
     */
    public double within(double fitting) {
        double normal = Math.min(fitting, Math.max(USUAL_PIXELS, fitting * SHARE_OF_A_LARGE_WINDOW));
        double halves = Math.floor(2 * Math.max(SMALLEST_PIXELS, normal));
        return Math.max(SMALLEST_PIXELS, Math.ceil(halves * factor) / 2);
    }
}
