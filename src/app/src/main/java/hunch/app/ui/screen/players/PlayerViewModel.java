package hunch.app.ui.screen.players;

import hunch.app.model.Player;
import hunch.app.service.players.Players;
import hunch.app.service.players.Roster;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.FileSaver;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.core.challenge.PlayerName;
import hunch.core.input.RefusedException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A player's name and picture, and the ways to save or remove them. With no player, it adds one. */
public final class PlayerViewModel extends ViewModel {
    private static final Pattern NOT_FOR_FILE_NAMES = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

    private final Players players;
    private final FileSaver saver;
    private final Roster roster;
    private final @Nullable Player player;
    private final Field name = new Field();
    private final Choice<Player.Picture> picture;

    public PlayerViewModel(
            ViewContext context, Players players, FileSaver saver, Roster roster, @Nullable Player player) {
        super(context);
        this.players = players;
        this.saver = saver;
        this.roster = roster;
        this.player = player;
        name.setText(player == null ? "" : player.name());
        picture = new Choice<>(
                List.of(Player.Picture.values()),
                option -> messages.name("picture", option),
                player == null ? roster.freePicture() : player.picture());
    }

    @Override
    public String getTitle() {
        return player == null ? messages.text("players.new") : PlayerTile.name(messages, roster, player);
    }

    public Field getName() {
        return name;
    }

    public Choice<Player.Picture> getPicture() {
        return picture;
    }

    public String getConfirmText() {
        return messages.text(player == null ? "players.addAndPlay" : "players.done");
    }

    public boolean isSaveable() {
        return player != null;
    }

    public boolean isRemovable() {
        return player != null && roster.all().size() > 1;
    }

    public void confirm() {
        try {
            if (player != null && player.name().isEmpty() && name.getText().isBlank()) {
                change(player, "");
            } else {
                confirm(PlayerName.of(name.getText()));
            }
        } catch (RefusedException refused) {
            name.problem(messages.problems().of(refused.refusal()));
        }
    }

    public void cancel() {
        navigator.go(new Route.Players());
    }

    /** The name only suggests the file's, and then without anything that a path gives a meaning to. */
    public void save() {
        Player saved = Objects.requireNonNull(player);
        String suggested = NOT_FOR_FILE_NAMES
                        .matcher("Hunch " + getTitle())
                        .replaceAll(" ")
                        .strip() + ".hunch";
        saver.saveFile(suggested, file -> players.save(saved, file), name::note);
    }

    public void remove() {
        navigator.go(new Route.RemovePlayer(roster, Objects.requireNonNull(player)));
    }

    private void confirm(PlayerName given) {
        Optional<Player> namesake = roster.named(given).filter(other -> !other.equals(player));
        if (namesake.isPresent()) {
            name.problem(messages.text("players.taken"));
        } else if (player == null) {
            whenDone(players.add(given, picture.getValue()), added -> navigator.go(new Route.Home()));
        } else {
            change(player, given.text());
        }
    }

    private void change(Player changed, String newName) {
        whenDone(players.change(new Player(changed.id(), newName, picture.getValue())), done -> cancel());
    }
}
