package hunch.app.desktop.shell;

/** Every screen and dialog, with its FXML file. */
public enum Screen {
    HOME("home"),
    MATCH("match"),
    ROUND("round"),
    REVIEW("review"),
    LOTTO("lotto"),
    LAB("lab"),
    STATS("stats"),
    RESULT("result"),
    SCORE("score"),
    GUESS_RULES("guess-rules"),
    LOTTO_RULES("lotto-rules"),
    CODE("code"),
    DAYS("days"),
    ERASE("erase"),
    HELP("help"),
    SETTINGS("settings");

    private final String file;

    Screen(String file) {
        this.file = file;
    }

    String file() {
        return file;
    }
}
