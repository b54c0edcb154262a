package hunch.app.ui.screen.together;

/** One of the player's answers. Once it is part of a clash, its button takes it back, with all that came after. */
public record Claim(String text, Look look, Runnable action) {
    /** What is known of an answer. */
    public enum Look {
        PLAIN,
        CLASH,
        LIE
    }

    public String getText() {
        return text;
    }

    public Look getLook() {
        return look;
    }

    public boolean isClashing() {
        return look == Look.CLASH;
    }

    public void takeBack() {
        action.run();
    }
}
