package hunch.app.service.school;

import hunch.app.service.AppServices;
import hunch.app.service.games.RoundSession;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Launches;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** The teacher's services in one data folder, with all work done at once. */
record Teacher(AppServices services, Classes classes, Assignments assignments, Inbox inbox) {
    static Teacher at(Path folder) {
        AppServices services = new Launches(folder).open(Fixtures.noonOn(Fixtures.TODAY), true, 1L, null);
        return new Teacher(
                services,
                services.classes(Runnable::run),
                services.assignments(Runnable::run),
                services.inbox(Runnable::run));
    }

    School school() {
        return services.school().load().join();
    }

    /** The first class's or, with none, that of the assignments under no class. */
    Markbook markbook() {
        return school().markbooks().get(0);
    }

    MarkbookRow row(String name) {
        return markbook().rows().stream()
                .filter(row -> row.pupil().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    String newClass(String register) {
        String id = classes.create("5B").join();
        classes.addRegister(id, register).join();
        return id;
    }

    Assignment set(String classId, String title) {
        return assignments
                .create(classId, title, Fixtures.numbers(1, 100, 7, Host.FAIR), 5, false)
                .join();
    }

    Inbox.Receipt paste(String text) {
        return inbox.takeText(text).join();
    }

    /** Each pupil's name, and for each assignment Y, N or U, or a dash for nothing in. */
    List<String> verdicts() {
        return markbook().rows().stream()
                .map(row -> row.cells().stream()
                        .map(cell -> cell.counted()
                                .map(line -> line.understanding().name().substring(0, 1))
                                .orElse("-"))
                        .collect(Collectors.joining("", row.pupil().name() + " ", "")))
                .toList();
    }

    void playHere(HandIn planned) {
        Homework homework = services.homework();
        HomeworkProgress progress =
                homework.begin(planned.assignment(), planned.pupil()).join();
        for (Round round : planned.rounds()) {
            RoundSession session = homework.nextRound(progress).join();
            round.turns().forEach(turn -> session.guess(turn.guess()));
            progress = progress.with(session.attempt());
        }
    }
}
