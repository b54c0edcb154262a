package hunch.app.ui.screen.players;

import hunch.app.messages.Messages;
import hunch.app.model.Player;
import hunch.app.service.players.Roster;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A player in the list. */
public record PlayerTile(
        Messages messages, Roster roster, Player player, Consumer<Player> chooser, Consumer<Player> editor) {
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

    static String name(Messages messages, Roster roster, Player player) {
        return player.name().isEmpty() ? messages.text("players.unnamed", roster.number(player)) : player.name();
    }

    public String getName() {
        return shortened(name(messages, roster, player), ROOM);
    }

    public Player.Picture getPicture() {
        return player.picture();
    }

    public boolean isPlaying() {
        return roster.isPlaying(player);
    }

    public String getSpoken() {
        return messages.text(isPlaying() ? "players.isPlaying" : "players.playAs", name(messages, roster, player));
    }

    public String getSpokenEdit() {
        return messages.text("players.changeOf", name(messages, roster, player));
    }

    public void choose() {
        chooser.accept(player);
    }

    public void edit() {
        editor.accept(player);
    }
}
