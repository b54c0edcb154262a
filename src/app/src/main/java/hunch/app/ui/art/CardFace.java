package hunch.app.ui.art;

/** What a {@link SecretCard} shows. */
public record CardFace(Side side, String text) {
    public enum Side {
        DOWN,
        /** There is no secret, and anyone can see that. */
        BLANK,
        FOUND,
        MISSED,
        /** Face up, with no verdict. */
        PLAIN
    }

    public static final CardFace DOWN = new CardFace(Side.DOWN, "?");
    public static final CardFace BLANK = new CardFace(Side.BLANK, "");
}
