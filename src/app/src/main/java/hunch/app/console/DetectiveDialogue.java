package hunch.app.console;

import hunch.app.messages.DeductionMessages;
import hunch.app.messages.DetectiveMessages;
import hunch.app.messages.Messages;
import hunch.app.model.DetectiveStart;
import hunch.app.model.Origin;
import hunch.app.service.detective.DetectiveSession;
import hunch.core.detective.Balls;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.Deduction;
import hunch.core.detective.DetectiveGame;
import hunch.core.detective.DetectiveResult;
import hunch.core.detective.DrawSize;
import hunch.core.detective.Evidence;
import hunch.core.detective.GradedTicket;
import hunch.core.detective.ScoredTicket;
import hunch.core.detective.TicketRules;

/** Plays one case or round of Detective in the terminal. */
record DetectiveDialogue(Terminal terminal, Messages messages, boolean withReview) {
    void play(DetectiveSession session) {
        DetectiveStart start = session.start();
        if (start.day() != null) {
            terminal.say(messages.text("console.challengeOf", start.day()));
        }
        if (start.origin() == Origin.REPLAY) {
            terminal.say(messages.text("console.replay"));
        }
        if (start.setup().rules() instanceof TicketRules rules) {
            playRound(session, rules);
        } else {
            playCase(session, (CaseLevel) start.setup().rules());
        }
        DetectiveGame game = session.game();
        terminal.say(messages.text("console.detective.draw", game.draw()));
        if (withReview) {
            sayReview(game);
        }
        terminal.say(messages.text("console.code", start.code()));
    }

    private void playRound(DetectiveSession session, TicketRules rules) {
        DrawSize size = rules.size();
        terminal.say(messages.text("console.detective.roundRules", size.picks(), size.pool(), rules.allowed()));
        terminal.say(messages.text("console.howToQuit"));
        for (int number = 1; !session.game().isOver(); number++) {
            askTicket(session, messages.text("console.detective.ticketPrompt", number, rules.allowed()));
            terminal.say(messages.text(
                    "console.detective.matched",
                    session.game().evidence().ticket(number).score(),
                    size.picks()));
        }
        if (!session.game().isWon()) {
            terminal.say(messages.text("console.detective.lost"));
        }
    }

    private void playCase(DetectiveSession session, CaseLevel level) {
        Evidence evidence = session.game().evidence();
        terminal.say(messages.text(
                "console.detective.caseRules",
                level.number(),
                level.size().picks(),
                level.size().pool()));
        terminal.say(messages.text("console.howToQuit"));
        for (int number = 1; number <= evidence.tickets().size(); number++) {
            ScoredTicket ticket = evidence.ticket(number);
            terminal.say(messages.text("console.detective.ticket", number, ticket.balls(), ticket.score()));
        }
        while (!session.game().isOver()) {
            Balls answer = askTicket(
                    session,
                    messages.text("console.detective.answerPrompt", level.size().picks()));
            evidence.contradicting(answer)
                    .ifPresent(number -> terminal.say(messages.text("detective.wrong") + " "
                            + new DetectiveMessages(messages).contradiction(evidence, number, answer)));
        }
        terminal.say(messages.text("detective.solved"));
    }

    private Balls askTicket(DetectiveSession session, String prompt) {
        return terminal.ask(prompt, line -> {
            Balls ticket = session.game().size().parse(line);
            session.play(ticket).join();
            return ticket;
        });
    }

    private void sayReview(DetectiveGame game) {
        if (game.isCase()) {
            for (Deduction step : game.solution().steps()) {
                terminal.say(new DeductionMessages(messages, step).sentence());
            }
        }
        int number = 1;
        for (GradedTicket ticket : game.gradedTickets()) {
            terminal.say(messages.text(
                    "console.detective.step", number++, messages.name("grade", ticket.grade()), ticket.drawsLeft()));
        }
        DetectiveResult result = game.result();
        result.skill().ifPresent(skill -> terminal.say(messages.text("console.skill", skill)));
        terminal.say(messages.name("console.medal", result.medal()));
    }
}
