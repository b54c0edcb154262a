package hunch.app.ui.screen.detective;

import hunch.app.messages.DeductionMessages;
import hunch.app.messages.DetectiveMessages;
import hunch.app.messages.Messages;
import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.art.Mood;
import hunch.app.ui.board.detective.Spotlight;
import hunch.core.detective.BallMarks;
import hunch.core.detective.Balls;
import hunch.core.detective.CaseSetup;
import hunch.core.detective.DetectiveGame;
import hunch.core.detective.DetectiveHint;
import hunch.core.detective.DetectiveSetup;
import hunch.core.detective.Evidence;
import hunch.core.detective.Need;
import hunch.core.detective.ScoredTicket;
import hunch.core.detective.TicketRules;
import hunch.core.guess.Host;
import java.util.List;

/** What the fox says during a case, and the owl during a round. */
final class DetectiveCommentary {
    private final Messages messages;
    private final DetectiveMessages detective;
    private final DetectiveSetup setup;

    DetectiveCommentary(Messages messages, DetectiveSetup setup) {
        this.messages = messages;
        this.setup = setup;
        detective = new DetectiveMessages(messages);
    }

    static Host hostOf(DetectiveSetup setup) {
        return setup instanceof CaseSetup ? Host.TRICKY : Host.FAIR;
    }

    DetectiveComment opening() {
        int picks = setup.size().picks();
        return setup.rules() instanceof TicketRules rules
                ? say(
                        Mood.CALM,
                        messages.text("detective.say.round", picks),
                        messages.text("detective.say.roundLine", picks, rules.allowed()))
                : say(Mood.SMUG, messages.text("detective.say.case", picks), messages.text("detective.say.caseLine"));
    }

    /** For a case, by how its marks stand. */
    DetectiveComment onMarks(DetectiveGame game) {
        // A clash gets no remark: a ball passes through "in" on its way to "out", and the board shows it anyway.
        boolean clash = game.evidence().needs(game.marks()).stream().anyMatch(Need::clashes);
        return game.markedAnswer().isPresent() && !clash
                ? say(Mood.WORRIED, messages.text("detective.say.ready"), messages.text("detective.say.readyLine"))
                : opening();
    }

    DetectiveComment onTicket(DetectiveGame game, int drawsLeft, int ticketsLeft) {
        List<ScoredTicket> tickets = game.evidence().tickets();
        if (tickets.isEmpty()) {
            return opening();
        }
        return say(
                drawsLeft == 1 ? Mood.HAPPY : Mood.CALM,
                messages.text(
                        "console.detective.matched",
                        tickets.get(tickets.size() - 1).score(),
                        setup.size().picks()),
                messages.text("detective.say.left", drawsLeft, ticketsLeft));
    }

    DetectiveComment onRefusal(String problem) {
        return say(Mood.THINKING, problem, messages.text("detective.say.costsNothing"));
    }

    DetectiveComment onWrongAnswer(Evidence evidence, Balls answer, boolean daily) {
        int ticket = evidence.contradicting(answer).orElseThrow();
        String cost = messages.text(daily ? "detective.say.countsAsTry" : "detective.say.countsAsHint");
        String line = detective.contradiction(evidence, ticket, answer) + " " + cost;
        return say(Mood.HAPPY, messages.text("detective.wrong"), line, Spotlight.onTickets(List.of(ticket), answer));
    }

    /** A step is first only named, and {@code explained} when the player asks again. */
    DetectiveComment onHint(DetectiveHint hint, boolean explained, BallMarks marks) {
        if (hint instanceof DetectiveHint.NextStep next) {
            var step = new DeductionMessages(messages, next.step());
            String line =
                    explained ? step.sentence() : step.question() + " " + messages.text("detective.hint.askAgain");
            return say(
                    Mood.THINKING,
                    step.headline(),
                    next.marks().equals(marks) ? line : messages.text("detective.hint.ignorePencil") + " " + line,
                    explained ? Spotlight.onStep(next.step()) : Spotlight.onTicketsOf(next.step()));
        }
        String balls = detective.list(hint.balls());
        Spotlight lit = Spotlight.onBalls(hint.balls());
        if (hint instanceof DetectiveHint.WrongMark) {
            return say(
                    Mood.THINKING,
                    messages.text("detective.hint.mark", balls),
                    messages.text("detective.hint.wrongMark"),
                    lit);
        }
        if (hint instanceof DetectiveHint.UnprovenMark) {
            return say(
                    Mood.THINKING,
                    messages.text("detective.hint.mark", balls),
                    messages.text("detective.hint.unprovenMark"),
                    lit);
        }
        return hint instanceof DetectiveHint.Solved
                ? say(Mood.CALM, messages.text("detective.say.ready"), messages.text("detective.say.readyLine"), lit)
                : say(
                        Mood.THINKING,
                        messages.text("detective.hint.ticket", balls),
                        messages.text("detective.hint.ticketLine"),
                        lit);
    }

    DetectiveComment onEnd(DetectiveGame game) {
        Mood mood;
        if (game.isCase()) {
            mood = game.isWon() ? Mood.BEATEN : Mood.SMUG;
        } else {
            mood = game.isWon() ? Mood.HAPPY : Mood.SORRY;
        }
        return say(mood, detective.heading(setup, game.isWon()), detective.draw(game.draw()));
    }

    private DetectiveComment say(Mood mood, String headline, String line) {
        return say(mood, headline, line, Spotlight.NONE);
    }

    private DetectiveComment say(Mood mood, String headline, String line, Spotlight spotlight) {
        return new DetectiveComment(new HostSpeech(hostOf(setup), mood, "", headline, line), spotlight);
    }
}
