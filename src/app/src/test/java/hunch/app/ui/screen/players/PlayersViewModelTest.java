package hunch.app.ui.screen.players;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Attempt;
import hunch.app.service.AppServices;
import hunch.app.service.games.RoundSession;
import hunch.app.service.players.Players;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import hunch.app.testing.Launches;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.route.Route;
import hunch.app.ui.shell.ConfirmViewModel;
import hunch.core.guess.Host;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayersViewModelTest {
    @TempDir
    Path folder;

    private HeadlessApp app;

    @BeforeEach
    void launch() {
        app = new HeadlessApp(folder.resolve("data"));
    }

    private PlayersViewModel everyone() {
        return app.go(new Route.Players()).front(PlayersViewModel.class);
    }

    private PlayerTile tile(String name) {
        return everyone().getTiles().stream()
                .filter(tile -> tile.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private PlayerViewModel edit(String name) {
        tile(name).edit();
        return app.front(PlayerViewModel.class);
    }

    private PlayerViewModel confirm(String name) {
        PlayerViewModel form = app.front(PlayerViewModel.class);
        form.getName().setText(name);
        form.confirm();
        app.settle();
        return form;
    }

    private PlayerViewModel add(String name) {
        everyone().add();
        return confirm(name);
    }

    private Field feedback() {
        return app.front(PlayersViewModel.class).getFeedback();
    }

    @Test
    void theHeaderNamesNobodyUntilThereIsSomeone() {
        PlayerButtonViewModel header = app.shell.frame().getPlayer();
        app.settle();
        assertThat(header.getState().getName()).isEmpty();
        add("Ana");
        assertThat(header.getState().getName()).isEqualTo("Ana");
        tile("Player 1").choose();
        app.settle();
        assertThat(header.getState().getSpoken()).isEqualTo("Who is playing? Player 1");
    }

    @Test
    void playersAreListedByNameAndEachGetsAFreePicture() {
        List.of("Zoe", "émile", "Ana").forEach(this::add);
        assertThat(app.showing()).isEqualTo("home");
        List<PlayerTile> tiles = everyone().getTiles();
        assertThat(tiles).extracting(PlayerTile::getName).containsExactly("Player 1", "Ana", "émile", "Zoe");
        assertThat(tiles).extracting(PlayerTile::getPicture).doesNotHaveDuplicates();
        assertThat(tiles).extracting(PlayerTile::isPlaying).containsExactly(false, true, false, false);
    }

    @Test
    void aNameThatIsTakenEmptyOrTooLongIsRefusedInPlace() {
        add("Ana");
        for (String name : List.of(" ANA", " ", "x".repeat(41))) {
            assertThat(add(name).getName().getLine().isProblem()).as(name).isTrue();
            assertThat(app.showing()).isEqualTo("player");
        }
        edit("Player 1");
        assertThat(confirm("ana").getName().getLine().getText()).contains("already");
        edit("Ana");
        confirm("ANA");
        assertThat(everyone().getTiles()).extracting(PlayerTile::getName).containsExactly("Player 1", "ANA");
    }

    @Test
    void switchingInTheMiddleOfARoundLeavesItWaitingForItsPlayer() {
        add("Ana");
        RoundSession round = Fixtures.guess(app.services.games().start(Fixtures.numbers(1, 9, 5, Host.TRICKY)), "5");
        app.go(new Route.PlayRound(round));
        tile("Player 1").choose();
        assertThat(app.showing()).isEqualTo("home");
        assertThat(waiting()).isEmpty();
        tile("Ana").choose();
        assertThat(waiting()).containsExactly(round.attempt());
    }

    private List<Attempt> waiting() {
        CompletableFuture<List<Attempt>> waiting = app.services.games().waiting();
        app.settle();
        return waiting.join();
    }

    @Test
    void removingAsksFirstAndTheLastPlayerStays() {
        add("Ana");
        edit("Ana").remove();
        app.front(ConfirmViewModel.class).dismiss();
        assertThat(everyone().getTiles()).hasSize(2);
        edit("Ana").remove();
        app.front(ConfirmViewModel.class).confirm();
        assertThat(feedback().getLine().getText()).isEqualTo("Ana has been removed.");
        assertThat(edit("Player 1").isRemovable()).isFalse();
    }

    @Test
    void aPlayerIsSavedAndBroughtInOnAnotherMachine() {
        add("Ana");
        Fixtures.win(app.services.games().start(Fixtures.numbers(1, 3, 5, Host.FAIR)));
        app.platform.chosenFile = folder.resolve("ana");
        edit("Ana").save();
        app.settle();

        app = new HeadlessApp(folder.resolve("school"));
        app.platform.chosenFile = folder.resolve("ana.hunch");
        everyone().bringIn();
        assertThat(feedback().getLine().getText()).isEqualTo("Ana is here, with one new game.");
        app.go(new Route.ImportPlayer(folder.resolve("ana.hunch")));
        assertThat(feedback().getLine().getText()).isEqualTo("Ana is here, with no new games.");
        everyone().drop(List.of(Fixtures.file(folder, "notes.txt", "Ana")));
        assertThat(app.front(ImportPlayerViewModel.class).getState().getLine())
                .startsWith("notes.txt is not a saved player");
    }

    private ImportPlayerViewModel bringInANamesake() throws IOException {
        AppServices home = new Launches(folder.resolve("home")).terminalAs("ana");
        Fixtures.win(home.games().start(Fixtures.NUMBER));
        home.transfer(Runnable::run).save(home.players().known().current(), folder.resolve("ana.hunch"));
        add("Ana");
        return app.go(new Route.ImportPlayer(folder.resolve("ana.hunch"))).front(ImportPlayerViewModel.class);
    }

    @Test
    void aNamesakeIsAskedAboutAndMayStayASecondPlayer() throws IOException {
        ImportPlayerViewModel question = bringInANamesake();
        assertThat(question.getState().getHeading()).isEqualTo("Is this the same Ana?");
        assertThat(question.getState().getPlayers())
                .extracting(PlayerSummary::getGames)
                .containsExactly("No games", "One game");

        question.keepBoth();
        question.keepBoth();

        assertThat(feedback().getLine().getText()).isEqualTo("Ana 2 is here, with one new game.");
        assertThat(everyone().getTiles()).extracting(PlayerTile::getName).containsExactly("Player 1", "Ana", "Ana 2");
        assertThat(everyone().getTiles()).extracting(PlayerTile::getPicture).doesNotHaveDuplicates();
        app.go(new Route.ImportPlayer(folder.resolve("ana.hunch")));
        assertThat(feedback().getLine().getText()).isEqualTo("Ana 2 is here, with no new games.");
    }

    @Test
    void aNamesakeMayBeTheSamePerson() throws IOException {
        bringInANamesake().join();

        assertThat(feedback().getLine().getText()).isEqualTo("Ana is here, with one new game.");
    }

    @Test
    void removingOffersToDeleteFilesThatWereSetAside() {
        add("Ana");
        edit("Ana").remove();
        assertThat(app.front(ConfirmViewModel.class).getOptionLabel()).isEmpty();

        Path aside = Fixtures.file(folder, "data/history.db.damaged-1", "Ana");
        edit("Ana").remove();
        app.front(ConfirmViewModel.class).getOption().setOn(true);
        app.front(ConfirmViewModel.class).confirm();
        app.settle();
        assertThat(aside).doesNotExist();
    }

    @Test
    void aPlayerRemovedInAnotherWindowStaysRemoved() {
        add("Ana");
        Players other = new Launches(folder.resolve("data")).window().players();
        other.remove(other.known().current()).join();

        Fixtures.win(app.services.games().start(Fixtures.NUMBER));

        assertThat(app.notice()).contains("removed in another window");
        assertThat(everyone().getTiles()).extracting(PlayerTile::getName).containsExactly("Player 1");
        assertThat(Fixtures.entries(folder.resolve("data"))).isEmpty();
    }
}
