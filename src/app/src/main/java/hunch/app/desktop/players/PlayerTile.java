package hunch.app.desktop.players;

import hunch.app.model.Player;
import hunch.app.play.Roster;
import hunch.app.text.Words;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A player in the list. */
public record PlayerTile(Words words, Roster roster, Player player, Consumer<Player> chooser, Consumer<Player> editor) {
    private static final Pattern CHARACTER = Pattern.compile("\\X");
    private static final int ROOM = 22;

    /** Cut to so many characters, for a button. A screen reader still gets all of it. */
    static String shortened(String name, int most) {
        return CHARACTER
                .matcher(name)
                .results()
                .skip(most)
                .findFirst()
                .map(excess -> name.substring(0, excess.start()).strip() + "\u2026")
                .orElse(name);
    }

    static String name(Words words, Roster roster, Player player) {
        return player.name().isEmpty() ? words.text("players.unnamed", roster.number(player)) : player.name();
    }

    public String getName() {
        return shortened(name(words, roster, player), ROOM);
    }

    public Player.Picture getPicture() {
        return player.picture();
    }

    public boolean isPlaying() {
        return roster.isPlaying(player);
    }

    public String getSpoken() {
        return words.text(isPlaying() ? "players.isPlaying" : "players.playAs", name(words, roster, player));
    }

    public String getSpokenEdit() {
        return words.text("players.changeOf", name(words, roster, player));
    }

    public void choose() {
        chooser.accept(player);
    }

    public void edit() {
        editor.accept(player);
    }
}
