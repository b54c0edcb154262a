package hunch.app.ui.screen.players;

import hunch.app.model.Player;
import hunch.app.service.players.Players;
import hunch.app.service.players.Roster;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import java.nio.file.Path;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The sheet that lists the players, to switch, add, edit or import one. */
public final class PlayersViewModel extends ViewModel {
    private final Players players;
    private final PlatformServices platform;
    private final Field feedback = new Field();
    private final ObjectProperty<Roster> roster;
    private final ObservableValue<String> line;
    private final ObservableValue<List<PlayerTile>> tiles;

    public PlayersViewModel(ViewContext context, Players players, PlatformServices platform, String news) {
        super(context);
        this.players = players;
        this.platform = platform;
        roster = new SimpleObjectProperty<>(players.known());
        line = roster.map(everyone -> messages.text(everyone.isAlone() ? "players.lineAlone" : "players.line"));
        tiles = roster.map(this::tiles);
        feedback.note(news);
        // Another window may have changed it, or removed the player whose screen is behind.
        whenDone(players.roster(), loaded -> {
            if (!loaded.isPlaying(roster.get().current())) {
                navigator.go(new Route.Home());
                navigator.go(new Route.Players(news));
            } else if (!loaded.equals(roster.get())) {
                roster.set(loaded);
            }
        });
    }

    @Override
    public String getTitle() {
        return messages.text("players.title");
    }

    public ObservableValue<String> lineProperty() {
        return line;
    }

    public String getLine() {
        return line.getValue();
    }

    public ObservableValue<List<PlayerTile>> tilesProperty() {
        return tiles;
    }

    public List<PlayerTile> getTiles() {
        return tiles.getValue();
    }

    public Field getFeedback() {
        return feedback;
    }

    public void add() {
        navigator.go(new Route.EditPlayer(null));
    }

    public void bringIn() {
        platform.chooseFile(messages.text("players.bringIn")).ifPresent(file -> drop(List.of(file)));
    }

    @Override
    public boolean drop(List<Path> files) {
        files.stream().findFirst().map(Route.ImportPlayer::new).ifPresent(navigator::go);
        return true;
    }

    // By name, so that a pupil finds theirs among a class.
    private List<PlayerTile> tiles(Roster everyone) {
        return everyone.all().stream()
                .sorted(Comparator.comparing(
                        Player::name, Collator.getInstance(messages.language().locale())))
                .map(player -> new PlayerTile(messages, everyone, player, this::choose, this::edit))
                .toList();
    }

    private void choose(Player player) {
        if (players.known().isPlaying(player)) {
            dismiss();
        } else {
            whenDone(players.switchTo(player), switched -> navigator.go(new Route.Home()));
        }
    }

    private void edit(Player player) {
        navigator.go(new Route.EditPlayer(player));
    }
}
