package hunch.app.ui.screen.players;

import hunch.app.model.Player;
import hunch.app.service.players.PlayerTransfer;
import hunch.app.service.players.Players;
import hunch.app.service.players.Roster;
import hunch.app.service.stats.Records;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.FileSaver;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Confirmation;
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
    private final PlayerTransfer transfer;
    private final Records records;
    private final @Nullable Player player;
    private final Field name = new Field();
    private final Choice<Player.Picture> picture;

    public PlayerViewModel(
            ViewContext context,
            Players players,
            PlayerTransfer transfer,
            Records records,
            FileSaver saver,
            @Nullable Player player) {
        super(context);
        this.players = players;
        this.saver = saver;
        this.transfer = transfer;
        this.records = records;
        this.player = player;
        name.setText(player == null ? "" : player.name());
        picture = new Choice<>(
                List.of(Player.Picture.values()),
                option -> messages.name("picture", option),
                player == null ? players.known().freePicture() : player.picture());
    }

    @Override
    public String getTitle() {
        return player == null ? messages.text("players.new") : PlayerTile.name(messages, players.known(), player);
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
        return player != null && players.known().all().size() > 1;
    }

    public void confirm() {
        try {
            if (player != null && player.name().isEmpty() && name.getText().isBlank()) {
                change(player, "");
            } else {
                PlayerName given = PlayerName.of(name.getText());
                whenDone(players.roster(), roster -> confirm(given, roster));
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
        saver.saveFile(suggested, file -> transfer.save(saved, file), name::note);
    }

    public void remove() {
        whenDone(
                records.hasSetAsideFiles(),
                setAside -> navigator.confirm(
                        new Confirmation(
                                messages.text("players.removeTitle", getTitle()),
                                messages.text("players.removeLine"),
                                messages.text("players.keep"),
                                messages.text("players.remove"),
                                setAside ? messages.text("players.deleteSetAside") : ""),
                        filesToo -> remove(Objects.requireNonNull(player), filesToo)));
    }

    private void remove(Player removed, boolean setAsideFiles) {
        String news = messages.text("players.removed", getTitle());
        boolean wasPlaying = players.known().isPlaying(removed);
        if (setAsideFiles) {
            records.deleteSetAsideFiles();
        }
        whenDone(players.remove(removed), rest -> {
            // The screen behind was theirs.
            if (wasPlaying) {
                navigator.go(new Route.Home());
            }
            navigator.go(new Route.Players(news));
        });
    }

    private void confirm(PlayerName given, Roster roster) {
        Optional<Player> namesake = roster.named(given).filter(other -> player == null || other.id() != player.id());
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
