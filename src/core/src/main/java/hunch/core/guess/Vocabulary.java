package hunch.core.guess;

import java.util.List;
import java.util.stream.IntStream;

/** Every word that may be guessed in a game, in order. */
interface Vocabulary {
    int size();

    String word(int position);

    /** Whether Hunch may be the one to bring a word up: it was chosen as fit for a child, or on the player's list. */
    boolean isFamiliar(int position);

    Secrets secrets();

    /** An own list, among the words of the dictionary if it is in English. */
    static Vocabulary of(WordList list, WordOrder order) {
        List<String> words = order.edition() == WordScale.EDITION ? list.words() : order.sorted(list.words());
        return list.alphabet() == Alphabet.EN
                ? ListInDictionary.of(words, Lexicon.english(order.edition()))
                : new ListOnly(words);
    }

    /** The words of a vocabulary at the {@code kept} positions, which include all its secrets. */
    record Subset(Vocabulary whole, Secrets kept, Secrets secrets) implements Vocabulary {
        static Subset of(Vocabulary whole, int[] positions) {
            Secrets kept = Secrets.at(positions);
            int[] secrets = IntStream.range(0, whole.secrets().count())
                    .map(index -> kept.before(whole.secrets().get(index)))
                    .toArray();
            return new Subset(whole, kept, Secrets.at(secrets));
        }

        @Override
        public int size() {
            return kept.count();
        }

        @Override
        public String word(int position) {
            return whole.word(kept.get(position));
        }

        @Override
        public boolean isFamiliar(int position) {
            return whole.isFamiliar(kept.get(position));
        }
    }

    /** An own list with no dictionary. */
    record ListOnly(List<String> words) implements Vocabulary {
        @Override
        public int size() {
            return words.size();
        }

        @Override
        public String word(int position) {
            return words.get(position);
        }

        @Override
        public boolean isFamiliar(int position) {
            return true;
        }

        @Override
        public Secrets secrets() {
            return Secrets.every(size());
        }
    }

    /** An own list sorted into the dictionary. The {@code added} positions hold the words that the dictionary lacks. */
    record ListInDictionary(List<String> own, Vocabulary dictionary, Secrets secrets, Secrets added)
            implements Vocabulary {
        static ListInDictionary of(List<String> own, Vocabulary dictionary) {
            var order = new WordOrder(Alphabet.EN);
            int[] positions = new int[own.size()];
            IntStream.Builder added = IntStream.builder();
            int shift = 0;
            for (int index = 0; index < positions.length; index++) {
                String key = order.key(own.get(index));
                int place = WordOrder.before(key, dictionary.size(), dictionary::word);
                positions[index] = place + shift;
                if (place == dictionary.size() || !dictionary.word(place).equals(key)) {
                    added.add(positions[index]);
                    shift++;
                }
            }
            return new ListInDictionary(
                    own,
                    dictionary,
                    Secrets.at(positions),
                    Secrets.at(added.build().toArray()));
        }

        @Override
        public int size() {
            return dictionary.size() + added.count();
        }

        @Override
        public String word(int position) {
            return secrets.contains(position)
                    ? own.get(secrets.before(position))
                    : dictionary.word(position - added.before(position));
        }

        @Override
        public boolean isFamiliar(int position) {
            return secrets.contains(position) || dictionary.isFamiliar(position - added.before(position));
        }
    }
}
