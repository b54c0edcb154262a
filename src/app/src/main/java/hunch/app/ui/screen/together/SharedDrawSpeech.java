package hunch.app.ui.screen.together;

import hunch.app.messages.DeductionMessages;
import hunch.app.messages.Messages;
import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.art.Mood;
import hunch.core.guess.Host;
import hunch.core.lotto.Lottery;
import hunch.core.together.SharedTally;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What the owl says in a shared draw. */
record SharedDrawSpeech(Messages messages, List<TicketCard> cards, SharedTally tally) {
    private static final Lottery LOTTERY = SharedDrawViewModel.LOTTERY;

    String tallyOf(int person) {
        return tally.draws() == 0
                ? ""
                : messages.text("together.draw.tally", tally.matches().get(person), tally.average(person));
    }

    HostSpeech picking(int person) {
        return say(
                Mood.CALM,
                messages.text("together.draw.pick", cards.get(person).getName(), LOTTERY.picks()),
                messages.text("lotto.voicePick"));
    }

    HostSpeech drawing(List<Integer> landed, boolean underWay) {
        if (landed.isEmpty()) {
            return underWay
                    ? say(Mood.THINKING, messages.text("lotto.mixing"), messages.text("lotto.voiceMixing"))
                    : say(Mood.CALM, tally.draws() == 0 ? messages.text("together.draw.ready") : spread(), lesson());
        }
        if (underWay) {
            Integer ball = landed.get(landed.size() - 1);
            List<String> holders = names(card -> card.getShown().numbers().contains(ball));
            return holders.isEmpty()
                    ? say(Mood.THINKING, messages.text("together.draw.nobody", ball), "")
                    : say(Mood.HAPPY, messages.text("together.draw.ball", ball, list(holders)), "");
        }
        int most =
                cards.stream().mapToInt(card -> card.getShown().matches()).max().orElseThrow();
        List<String> best = names(card -> card.getShown().matches() == most);
        return most == 0
                ? say(Mood.SORRY, messages.text("together.draw.none"), lesson())
                : say(Mood.HAPPY, messages.text("together.draw.best", list(best), most), lesson());
    }

    private String spread() {
        DoubleSummaryStatistics averages =
                IntStream.range(0, cards.size()).mapToDouble(tally::average).summaryStatistics();
        return messages.text("together.draw.spread", averages.getMin(), averages.getMax());
    }

    private String lesson() {
        return tally.draws() == 0
                ? messages.text("together.draw.who")
                : messages.text("together.draw.lesson", SharedTally.expected(LOTTERY));
    }

    private List<String> names(Predicate<TicketCard> wanted) {
        return cards.stream().filter(wanted).map(TicketCard::getName).toList();
    }

    private String list(List<String> names) {
        return DeductionMessages.list(messages, names);
    }

    private HostSpeech say(Mood mood, String headline, String line) {
        String caption = tally.draws() == 0 ? "" : messages.text("together.draw.count", tally.draws());
        return new HostSpeech(Host.FAIR, mood, caption, headline, line);
    }
}
