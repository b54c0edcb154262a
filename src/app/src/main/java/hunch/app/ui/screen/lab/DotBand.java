package hunch.app.ui.screen.lab;

/** So many dots, beside a name and their count in words. */
public record DotBand(String name, String count, int dots, Kind kind) {
    /** How its dots are drawn. */
    public enum Kind {
        JACKPOT,
        LIVED,
        WAITING
    }
}
