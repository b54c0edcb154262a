package hunch.app.desktop.players;

import hunch.app.model.Player;
import hunch.app.play.Roster;
import hunch.app.text.Words;
import java.util.function.Consumer;

/** A player in the list. */
public record PlayerTile(Words words, Roster roster, Player player, Consumer<Player> chooser, Consumer<Player> editor) {
    static String name(Words words, Roster roster, Player player) {
        return player.name().isEmpty() ? words.text("players.unnamed", roster.number(player)) : player.name();
    }

    public String getName() {
        return name(words, roster, player);
    }

    public Player.Picture getPicture() {
        return player.picture();
    }

    public boolean isPlaying() {
        return roster.isPlaying(player);
    }

    public String getSpoken() {
        return words.text(isPlaying() ? "players.isPlaying" : "players.playAs", getName());
    }

    public String getSpokenEdit() {
        return words.text("players.changeOf", getName());
    }

    public void choose() {
        chooser.accept(player);
    }

    public void edit() {
        editor.accept(player);
    }
}
