package hunch.app.ui.screen.lab;

import hunch.app.messages.Messages;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Ticket;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The blackboard: the balls of a lottery that draws two, or every draw that they can make. */
public record Blackboard(String headline, List<Item> items) implements LabTab {
    /** Some balls, and a word about them. */
    public record Item(Draw draw, String caption) {
        public Draw getDraw() {
            return draw;
        }

        /** The whole drum, and not one draw from it. */
        public boolean isWhole() {
            return draw.balls().size() > draw.ticket().numbers().size();
        }

        public String getCaption() {
            return caption;
        }
    }

    static Blackboard ofBalls(Messages messages, Ticket ticket) {
        Lottery lottery = ticket.lottery();
        return new Blackboard(
                messages.text("chance.balls", lottery.pool()),
                List.of(new Item(
                        new Draw(ticket, numbers(lottery.from(), lottery).toList()), messages.text("chance.ticked"))));
    }

    static Blackboard ofDraws(Messages messages, Ticket ticket) {
        Lottery lottery = ticket.lottery();
        List<Item> draws = numbers(lottery.from(), lottery)
                .flatMap(first -> numbers(first + 1, lottery).map(second -> new Draw(ticket, List.of(first, second))))
                .map(draw -> new Item(draw, messages.about(lottery).matches(draw.result())))
                .toList();
        return new Blackboard(messages.text("chance.draws", draws.size()), draws);
    }

    @Override
    public String template() {
        return "lab/lab-blackboard";
    }

    public String getHeadline() {
        return headline;
    }

    public List<Item> getItems() {
        return items;
    }

    private static Stream<Integer> numbers(int from, Lottery lottery) {
        return IntStream.rangeClosed(from, lottery.to()).boxed();
    }
}
