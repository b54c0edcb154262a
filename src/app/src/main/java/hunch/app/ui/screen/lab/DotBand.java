package hunch.app.ui.screen.lab;

/** A row of the thousand lives: its name, its count as it is written, and a dot for each life. */
public record DotBand(String name, String count, int dots, Kind kind) {
    /** How its dots are drawn. */
    public enum Kind {
        JACKPOT,
        LIVED,
        WAITING
    }
}
