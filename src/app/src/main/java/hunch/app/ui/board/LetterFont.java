package hunch.app.ui.board;

import hunch.app.ui.control.Fonts;

/** Letter's typeface, whose serifs tell l from I. It is loaded with the first board of letters, not at start-up. */
final class LetterFont {
    static {
        Fonts.load("RobotoSlab-Bold.otf");
    }

    private LetterFont() {}

    /** The first call initialises this class, which loads the font once. */
    static void load() {}
}
