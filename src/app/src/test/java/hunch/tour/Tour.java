package hunch.tour;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.application.Preloader;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Font;
import javafx.stage.Stage;

/**
 * Visits every page of the real app, and finds each button by its id or its words. As a preloader, JavaFX starts it
 * inside any launch of Hunch, the packaged one too: see .ci/tour.
 */
public final class Tour extends Preloader {
    private TourRobot robot;

    @Override
    public void start(Stage unused) {
        new Thread(() -> {
                    try {
                        robot = new TourRobot();
                        robot.see("home");
                        // The package is toured from a folder with a space in its name, and with no temporary folder.
                        if (!Font.getFamilies().contains("Inter")) {
                            throw new IllegalStateException("The typeface did not load");
                        }
                        List.<Runnable>of(
                                        this::rounds,
                                        this::sheets,
                                        this::learning,
                                        this::together,
                                        this::lotto,
                                        this::detective,
                                        this::school,
                                        this::players)
                                .forEach(Runnable::run);
                        robot.click("#menu").click("#quit");
                    } catch (RuntimeException lost) {
                        System.out.println("The tour got lost: " + lost);
                        Runtime.getRuntime().halt(1);
                    }
                })
                .start();
    }

    private void rounds() {
        robot.click("#enterCode")
                .see("code")
                .enter("92mh4tk2yj")
                .see("round")
                .enter("3")
                .press(KeyCode.F2);
        robot.click("#giveUp")
                .see("confirm")
                .click("#keep")
                .see("round")
                .click("12")
                .see("result");
        robot.click("#review").see("review");
        home().click("#letterPlay").see("round").click("#game2");
        for (int game = 0; game < 2; game++) {
            robot.see("round").click("a");
            List.of("b", "c", "d", "e").forEach(robot::enter);
            robot.see("result").click("#again");
        }
        robot.see("match-result");
        home().click("#wordPlay").see("round").enter("lamp");
        home().click("#menu").click("#waiting").see("waiting").click("Close");
        robot.click("#statsTab").see("stats").click("#erase").see("confirm").click("#keep");
        home();
    }

    private void sheets() {
        robot.click("#numberPlay")
                .see("round")
                .click("#changeRules")
                .see("guess-rules")
                .click("#cancel");
        home().click("#statsTab").click("#calendar").see("calendar").press(KeyCode.ESCAPE);
        home();
        robot.click("#help").see("help").press(KeyCode.ESCAPE);
        robot.click("#menu").see("menu").click("#settings").see("settings").press(KeyCode.ESCAPE);
        robot.click("#menu").click("#about").see("about").press(KeyCode.ESCAPE);
    }

    private void learning() {
        robot.click("#liarDaily").see("lesson");
        home().click("#learnTab")
                .see("trail")
                .click("#medals")
                .see("trail-end")
                .click("#puzzles")
                .see("lesson");
        home();
    }

    private void together() {
        robot.click("#together")
                .see("together")
                .click("#seek")
                .see("setup")
                .click("#start")
                .see("contest");
        robot.enter("10").press(KeyCode.RIGHT).enter("15").click("#yes").see("result");
        robot.click("#home").see("confirm").click("Leave").see("together");
        robot.click("#draw").click("#start").see("shared-draw");
        robot.click("#quickPick")
                .click("#keep")
                .click("#quickPick")
                .click("#keep")
                .click("#many");
        robot.press(KeyCode.ALT, KeyCode.HOME).see("confirm").click("Leave").see("home");
        robot.click("#together")
                .click("#secret")
                .see("set-secret")
                .enter("12")
                .click("#playHere")
                .see("round");
        home().click("#together")
                .click("#yours")
                .see("yours")
                .click("I have one. Guess!")
                .see("search")
                .click("Lower")
                .click("Yes!");
        home();
    }

    private void lotto() {
        robot.click("#lottoPlay")
                .see("lotto")
                .click("#changeRules")
                .see("lotto-rules")
                .click("#cancel");
        robot.see("lotto")
                .enter("1 2 3 4 5 6")
                .see("result")
                .click("#lab")
                .see("lab")
                .click("#run");
        home();
    }

    private void detective() {
        robot.click("#detectivePlay").see("detective").click("#ball-1").click("#hint");
        robot.click("#choose")
                .see("detective-choice")
                .click("#size-6")
                .see("detective")
                .enter("1 2 3");
        robot.click("#giveUp")
                .see("confirm")
                .click("#confirm")
                .see("result")
                .click("#levels")
                .click("#level-2");
        robot.see("detective").click("#giveUp").click("#confirm").see("result");
        robot.click("#review").see("detective-review").click("#next");
        home();
    }

    private void school() {
        robot.click("#teach")
                .see("classes")
                .click("#addByCode")
                .see("assignment-add")
                .click("#cancel");
        robot.click("#newClass")
                .see("class-name")
                .enter("5b")
                .see("register")
                .click("#name")
                .enter("ana");
        robot.click("#pupil").see("pupil-edit").click("#cancel").click("#done").see("markbook");
        robot.click("#newAssignment")
                .see("assignment-draft")
                .click("#rounds > 1")
                .click("#make")
                .see("assignment-code")
                .click("#copy");
        robot.click("#savePage").see("assignment-page").enter("by friday");
        home().click("#enterCode")
                .click("Paste")
                .click("Play")
                .see("assignment-begin")
                .enter("ana")
                .see("round");
        // Counting may or may not find the secret. Five guesses end the round either way.
        IntStream.rangeClosed(1, 5).forEach(guess -> robot.enter(String.valueOf(guess)));
        robot.see("result").click("#again").see("hand-in").click("#copy");
        home().click("#enterCode").click("#handIns").see("hand-ins");
        markbook();
    }

    private void markbook() {
        home().click("#teach")
                .click("#pin")
                .see("pin-change")
                .enter("2468")
                .click("#again")
                .enter("2468");
        home().click("#teach")
                .see("pin-enter")
                .enter("2468")
                .see("classes")
                .click("#open")
                .see("markbook");
        robot.click("#cell").see("pupil-marks").click("#close");
        robot.click("#assignment")
                .see("marks")
                .click("#edit")
                .see("assignment-edit")
                .click("#cancel")
                .click("#back");
        robot.run(() -> {
            Clipboard clipboard = Clipboard.getSystemClipboard();
            clipboard.setContent(
                    Map.of(DataFormat.PLAIN_TEXT, clipboard.getString().replace("ana", "eva")));
        });
        robot.see("markbook").click("#paste").click("#inbox").see("inbox").click("#dismiss");
        robot.click("#back")
                .see("markbook")
                .click("#newAssignment")
                .see("assignment-draft")
                .click("Word");
        robot.run(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "cat dog fox owl")));
        robot.click("#pasteList")
                .click("Make the page")
                .see("assignment-page")
                .click("#markbook")
                .see("markbook");
        home();
    }

    private void players() {
        robot.click("#who")
                .see("players")
                .click("#add")
                .see("player")
                .enter("ben")
                .see("home");
        robot.click("#who")
                .see("players")
                .click("Change")
                .see("player")
                .click("#remove")
                .see("confirm");
        home();
    }

    private TourRobot home() {
        return robot.press(KeyCode.ALT, KeyCode.HOME).see("home");
    }
}
