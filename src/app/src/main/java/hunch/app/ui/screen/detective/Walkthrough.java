package hunch.app.ui.screen.detective;

import hunch.app.messages.DeductionMessages;
import hunch.app.messages.DetectiveMessages;
import hunch.app.messages.Messages;
import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.art.Mood;
import hunch.app.ui.board.detective.Spotlight;
import hunch.core.coach.Grade;
import hunch.core.detective.BallMarks;
import hunch.core.detective.Balls;
import hunch.core.detective.CaseSolution;
import hunch.core.detective.Deduction;
import hunch.core.detective.DetectiveGame;
import hunch.core.detective.GradedTicket;
import hunch.core.detective.TicketCoach;
import hunch.core.guess.Host;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The pages of a Review: a solution of a case step by step, or the tickets of a round one by one. */
record Walkthrough(DetectiveGame game, List<GradedTicket> grades, OptionalInt skill, List<Frame> frames) {
    /** What is said, the marks on the board meanwhile, and the draw once it is known. */
    record Frame(DetectiveComment comment, BallMarks marks, Balls draw) {}

    /** Solves or grades the game, which is no work for the UI thread. */
    static Walkthrough of(Messages messages, DetectiveGame game) {
        List<GradedTicket> grades = game.gradedTickets();
        List<Frame> frames = game.isCase()
                ? steps(messages, game)
                : IntStream.rangeClosed(1, grades.size())
                        .mapToObj(number -> ticket(messages, game, grades, number))
                        .toList();
        OptionalInt skill =
                TicketCoach.skill(grades.stream().map(GradedTicket::grade).toList());
        return new Walkthrough(game, grades, skill, frames);
    }

    /** A round opens at its first ticket that could have been better. */
    int firstFrame() {
        return IntStream.range(0, grades.size())
                .filter(index -> grades.get(index).grade() != Grade.BEST)
                .findFirst()
                .orElse(0);
    }

    private static List<Frame> steps(Messages messages, DetectiveGame game) {
        CaseSolution solution = game.solution();
        int count = solution.steps().size();
        var frames = new ArrayList<Frame>();
        for (Deduction step : solution.steps()) {
            var words = new DeductionMessages(messages, step);
            var speech = new HostSpeech(
                    Host.TRICKY, step.isInsight() ? Mood.SMUG : Mood.CALM, "", words.headline(), words.sentence());
            frames.add(new Frame(
                    new DetectiveComment(speech, Spotlight.onStep(step)),
                    solution.marksAfter(frames.size()),
                    Balls.NONE));
        }
        var speech = new HostSpeech(
                Host.TRICKY,
                Mood.HAPPY,
                "",
                new DetectiveMessages(messages).draw(game.draw()),
                messages.text("detective.review.solution", count, solution.insights()));
        frames.add(new Frame(new DetectiveComment(speech, Spotlight.NONE), game.trueMarks(), game.draw()));
        return frames;
    }

    private static Frame ticket(Messages messages, DetectiveGame game, List<GradedTicket> grades, int number) {
        GradedTicket graded = grades.get(number - 1);
        Balls balls = graded.ticket().balls();
        var lines = new ArrayList<String>();
        Spotlight lit = Spotlight.onTickets(List.of(number), Balls.NONE);
        if (graded.ruledOutBy().isPresent()) {
            int earlier = graded.ruledOutBy().getAsInt();
            Balls shared = balls.sharedWith(game.evidence().ticket(earlier).balls());
            lines.add(messages.text(
                    "detective.review.ruledOut",
                    earlier,
                    game.evidence().ticket(earlier).score(),
                    shared.count()));
            lines.add(messages.name("detective.review.probe", graded.grade()));
            lit = Spotlight.onTickets(List.of(earlier, number), shared);
        } else {
            lines.add(messages.text(number == 1 ? "detective.review.first" : "detective.review.fitted"));
        }
        lines.add(
                balls.equals(game.draw())
                        ? messages.text("detective.review.found", graded.drawsBefore())
                        : messages.text("detective.review.left", graded.drawsLeft(), graded.drawsBefore()));
        String headline = number == 1
                ? messages.text("detective.review.firstTicket")
                : messages.text("detective.review.ticket", number, messages.name("grade", graded.grade()));
        var speech = new HostSpeech(
                Host.FAIR, graded.grade().isGood() ? Mood.HAPPY : Mood.THINKING, "", headline, String.join(" ", lines));
        return new Frame(new DetectiveComment(speech, lit), BallMarks.firm(game.draw(), Balls.NONE), game.draw());
    }
}
