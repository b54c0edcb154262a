package hunch.app.ui.screen.players;

import hunch.app.messages.Messages;
import hunch.app.messages.ProblemMessages;
import hunch.app.service.players.PlayerTransfer;
import hunch.app.ui.mvvm.LatestTask;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Brings in a player's file, and asks what to do if a player here has the same name. */
public final class ImportPlayerViewModel extends ViewModel {
    private final PlayerTransfer transfer;
    private final Path file;
    private final LatestTask task = newTask();
    private final ObjectProperty<State> state;
    private PlayerTransfer.@Nullable Namesake namesake;

    public ImportPlayerViewModel(ViewContext context, PlayerTransfer transfer, Path file) {
        super(context);
        this.transfer = transfer;
        this.file = file;
        state = new SimpleObjectProperty<>(saying("players.working"));
    }

    @Override
    public String getTitle() {
        return messages.text("players.bringIn");
    }

    @Override
    public void shown() {
        await(transfer.bringIn(file));
    }

    public ObservableValue<State> stateProperty() {
        return state;
    }

    public State getState() {
        return state.get();
    }

    public void join() {
        answer(transfer::join);
    }

    public void keepBoth() {
        answer(transfer::keepBoth);
    }

    public void back() {
        navigator.go(new Route.Players());
    }

    private void answer(Function<PlayerTransfer.Namesake, CompletableFuture<PlayerTransfer.Merged>> choice) {
        if (namesake != null && !task.isRunning()) {
            await(choice.apply(namesake));
        }
    }

    private void await(CompletableFuture<? extends PlayerTransfer.Outcome> work) {
        task.await(work, this::show, this::back);
    }

    private void show(PlayerTransfer.Outcome outcome) {
        if (outcome instanceof PlayerTransfer.Merged merged) {
            report(merged);
        } else if (outcome instanceof PlayerTransfer.Refused refused) {
            state.set(saying(Messages.key("playerFile", refused.fault())));
        } else if (outcome instanceof PlayerTransfer.Namesake found) {
            ask(found);
        }
    }

    private void ask(PlayerTransfer.Namesake found) {
        namesake = found;
        state.set(new State(
                messages.text("players.namesakeTitle", found.here().name()),
                messages.text("players.namesakeLine", found.otherName().text()),
                List.of(
                        new PlayerSummary(
                                found.here().picture(),
                                messages.text("players.here"),
                                messages.text("players.games", found.gamesHere())),
                        new PlayerSummary(
                                found.inFile().picture(),
                                messages.text("players.inFile"),
                                messages.text("players.games", found.gamesInFile())))));
    }

    private void report(PlayerTransfer.Merged merged) {
        String news = messages.text(
                "players.merged", PlayerTile.name(messages, merged.roster(), merged.player()), merged.added());
        // The screen behind shows what this player had before.
        if (merged.roster().isPlaying(merged.player())) {
            navigator.go(new Route.Home());
        }
        navigator.go(new Route.Players(
                merged.skipped() == 0 ? news : news + " " + messages.text("players.mergeSkipped", merged.skipped())));
    }

    private State saying(String key) {
        return new State(
                getTitle(), messages.text(key, ProblemMessages.quote(String.valueOf(file.getFileName()))), List.of());
    }

    /** What the sheet shows. Only the question about a namesake has players. */
    public record State(String heading, String line, List<PlayerSummary> players) {
        public String getHeading() {
            return heading;
        }

        public String getLine() {
            return line;
        }

        public List<PlayerSummary> getPlayers() {
            return players;
        }

        public boolean isAsking() {
            return !players.isEmpty();
        }
    }
}
