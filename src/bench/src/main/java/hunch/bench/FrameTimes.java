package hunch.bench;

import hunch.app.model.GuessGame;
import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.Task;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.detective.DetectiveViewModel;
import hunch.app.ui.screen.lab.LabViewModel;
import hunch.app.ui.screen.learn.LessonViewModel;
import hunch.app.ui.screen.lotto.LottoViewModel;
import hunch.app.ui.screen.together.ContestViewModel;
import hunch.app.ui.screen.together.GuessPanel;
import hunch.app.ui.screen.together.SearchViewModel;
import hunch.app.ui.screen.together.SharedDrawViewModel;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.lotto.Lottery;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;

/** The gaps between frames in each animation, from the action to stillness. A frame waits for the last to be drawn. */
public final class FrameTimes {
    private final Driver driver;
    private final Map<String, List<Double>> gaps = new LinkedHashMap<>();

    FrameTimes(Driver driver) {
        this.driver = driver;
    }

    public static void main(String[] args) {
        Driver.run(args[0], driver -> {
            var bench = new FrameTimes(driver);
            bench.playEverything();
            bench.gaps.forEach(FrameTimes::print);
        });
    }

    void playEverything() {
        round("Guesses on tiles", "The first win of a launch", Setups.TWELVE, List.of(1, 9, 11));
        round("Guesses on tiles", "A later win", Setups.TWELVE, List.of(9, 14, 11));
        round("Guesses on tiles", "A near miss", Setups.TWELVE, List.of(0, 19, 5, 9, 12));
        round("Guesses on tiles", "A loss", Setups.TWELVE, List.of(0, 1, 2, 3, 4));
        var liar = new Setup(new Rules(new Scale.Numbers(1, 100), 10, Host.LIAR), 41, 7);
        round("Guesses against the Liar at 100", "The lie turned over", liar, Setups.bestGuesses(liar));
        round("Guesses on the number line", "A later win", Setups.MILLION, List.of(499_999, 249_999, 99_999, 123_456));
        Rules words = GuessGame.WORD.classic();
        var word = new Setup(words, words.scale().secrets().get(100), 0);
        List<Integer> secrets = IntStream.of(1000, 50, 200, 100)
                .mapToObj(words.scale().secrets()::get)
                .toList();
        round("Guesses in Word", "A win in Word", word, secrets);
        yours();
        draw("A draw of 6 of 39", Lottery.CLASSIC);
        draw("A draw from two drums", new Lottery(5, 1, 69, false).withSecondDrum(1, 26));
        draw("A draw of 20 of 100", new Lottery(20, 1, 100, false));
        sharedDraw();
        teams();
        tickets();
        lesson("Answers in a lesson on halving", Lesson.HALF_AGAIN);
        lesson("A run in a lesson on chance", Lesson.PREDICT);
        lesson("Answers in a lesson on cases", Lesson.COMPARE);
        lab();
    }

    private void round(String during, String atTheEnd, Setup setup, List<Integer> guesses) {
        open(new Route.PlayRound(driver.session(setup)));
        for (int turn = 0; turn < guesses.size(); turn++) {
            int guess = guesses.get(turn);
            record(turn == guesses.size() - 1 ? atTheEnd : during, () -> driver.pick(guess));
        }
    }

    private void yours() {
        open(new Route.Search(new Scale.Numbers(1, 100), false));
        List.<Consumer<SearchViewModel>>of(SearchViewModel::higher, SearchViewModel::lower, SearchViewModel::yes)
                .forEach(answer -> record("Hunch guessing", () -> driver.on(SearchViewModel.class, answer)));
    }

    private void draw(String name, Lottery lottery) {
        open(new Route.Lotto(lottery));
        driver.framesOf(() -> driver.on(LottoViewModel.class, LottoViewModel::quickPick));
        record(name, () -> driver.on(LottoViewModel.class, LottoViewModel::act));
    }

    private void sharedDraw() {
        List<String> names = List.of("A", "B", "C", "D");
        open(new Route.SharedDraw(names));
        names.forEach(name -> driver.framesOf(() -> driver.on(SharedDrawViewModel.class, draw -> {
            draw.quickPick();
            draw.keep();
        })));
        record("A draw for four tickets", () -> driver.on(SharedDrawViewModel.class, SharedDrawViewModel::act));
    }

    private void teams() {
        open(new Route.ContestRound(Setups.TEAMS));
        for (int guess : List.of(0, 19, 1, 18, 2)) {
            record(
                    "Guesses of two teams",
                    () -> driver.on(ContestViewModel.class, contest -> {
                        if (contest.getPanel() instanceof GuessPanel panel && !panel.isOver()) {
                            panel.pick(guess);
                        }
                    }));
        }
    }

    private void tickets() {
        open(Screen.TICKETS.route(driver));
        for (String ticket : List.of("1 2 3 4 5", "1 6 7 8 9", "1 2 3 6 11", "10 11 12 14 15")) {
            record("Tickets in Detective", () -> handIn(ticket));
        }
        record("A win in Detective", () -> handIn("1 6 11 12 13"));
    }

    private void handIn(String ticket) {
        driver.on(DetectiveViewModel.class, detective -> {
            detective.getEntry().setText(ticket);
            detective.handIn();
        });
    }

    private void lesson(String name, Lesson lesson) {
        driver.go(new Route.LearnStep(lesson));
        driver.awaitFrame();
        record("Demonstrations in lessons", () -> {});
        for (int task = 0; task < 2; task++) {
            driver.framesOf(() -> driver.on(LessonViewModel.class, LessonViewModel::onward));
            while (driver.ask(LessonViewModel.class, model -> model.task().outcome() == Task.Outcome.GOING)) {
                record(
                        name,
                        () -> driver.on(
                                LessonViewModel.class,
                                model -> model.pick(model.task().hint())));
            }
        }
    }

    // The lab redraws as results come in, not at each frame, so a timer keeps the frames coming until it is done.
    private void lab() {
        open(Screen.LAB.route(driver));
        record(
                "A run in the lab",
                () -> driver.on(LabViewModel.class, lab -> {
                    lab.run();
                    new AnimationTimer() {
                        @Override
                        public void handle(long now) {
                            if (!lab.getExperiment().isRunning()) {
                                stop();
                            }
                        }
                    }.start();
                }));
    }

    private void open(Route route) {
        driver.framesOf(() -> driver.go(route));
    }

    private void record(String name, Runnable action) {
        List<Long> times = driver.framesOf(action);
        List<Double> all = gaps.computeIfAbsent(name, first -> new ArrayList<>());
        for (int frame = 1; frame < times.size(); frame++) {
            all.add((times.get(frame) - times.get(frame - 1)) / 1e6);
        }
    }

    private static void print(String name, List<Double> millis) {
        List<Double> sorted = millis.stream().sorted().toList();
        int frames = sorted.size();
        System.out.printf(
                "%-32s %4d frames, median %3.0f ms, 95th percentile %3.0f ms, longest %3.0f ms%n",
                name, frames, sorted.get(frames / 2), sorted.get((frames * 95 - 1) / 100), sorted.get(frames - 1));
    }
}
