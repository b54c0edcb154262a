package hunch.app.ui.screen.settings;

import hunch.app.model.Setting;

/** How large the text is, and with it all else: a size for the window to be made for, and a share of a larger one. */
public enum TextSize {
    SMALL(14, 0.72),
    NORMAL(17, 0.88),
    LARGE(22, 1);

    public static final Setting<TextSize> SETTING = Setting.choice("textSize", NORMAL);

    private final double pixels;
    private final double shareOfRoom;

    TextSize(double pixels, double shareOfRoom) {
        this.pixels = pixels;
        this.shareOfRoom = shareOfRoom;
    }

    public double pixels() {
        return pixels;
    }

    /** The font size in a window that has room for this one at most. */
    public double within(double fitting) {
        return Math.min(fitting, Math.max(pixels, fitting * shareOfRoom));
    }
}
