// Stands in for testlib.h when a validator is built. Each read is passed on to the real testlib,
// unless the working folder holds a plan. Then each read draws a value and prints it instead.
// plan.rs describes the plan and the styles.
#ifndef GRIDWALK_TESTLIB_H
#define GRIDWALK_TESTLIB_H

#include "real-testlib.h"

namespace gridwalk {

typedef long long Integer;
typedef unsigned long long Unsigned;

enum Kind { NUMBER, LETTER, LENGTH, TESTS };
enum Style { WITHIN, AT, LOWEST, UNIFORM, MAGNITUDE, ENDS, RISING, FALLING, SCATTERED, MOSTLY, ECHO, WINDING };

// A read that states no bound draws no more than this.
const Integer UNSTATED_BOUND = 100;
const int GAVE_UP = 90;

// Each site has a random stream of its own, so a new style for one leaves the others as they were.
struct Site {
    int style = WITHIN;
    Unsigned parameter = 2, state = 0, reads = 0;
    Kind kind = NUMBER;
    Integer low = 0, high = 0, last = 0;
    // The line of its last read, its reads before that line, and its reads on the line before.
    Unsigned line = 0, earlier = 0, width = 0;

    // SplitMix64.
    Unsigned random() {
        Unsigned bits = state += 0x9E3779B97F4A7C15ULL;
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL;
        return bits ^ bits >> 31;
    }

    Unsigned upTo(Unsigned most) { return wrapped(random(), most); }

    static Unsigned wrapped(Unsigned value, Unsigned most) { return most + 1 ? value % (most + 1) : value; }
};

class Drawing {
public:
    bool isOn = false;

    Drawing() : sites(2048) {
        std::FILE *plan = std::fopen("gridwalk-plan", "r");
        isOn = plan && std::fscanf(plan, "%llu %llu", &seed, &tokensLeft) == 2;
        unsigned id;
        Site site;
        while (isOn && std::fscanf(plan, "%u %d %llu", &id, &site.style, &site.parameter) == 3) {
            sites.at(id) = site;
        }
    }

    ~Drawing() { report(); }

    [[noreturn]] void giveUp() {
        report();
        std::_Exit(GAVE_UP);
    }

    void print(const std::string &text) {
        Unsigned cost = text == " " ? 0 : 1 + text.size() / 4;
        if (text != "\n" && cost > tokensLeft) giveUp();
        text == "\n" ? line++ : tokensLeft -= cost;
        std::fwrite(text.data(), 1, text.size(), stdout);
    }

    Integer value(int id, Kind kind, Integer low, Integer high) {
        if (low > high) giveUp();
        Site &site = sites.at(id);
        if (site.reads == 0) {
            reached.push_back(id);
            site.state = seed * sites.size() + id;
            site.kind = kind, site.low = low, site.high = high;
        }
        site.low = std::min(site.low, low), site.high = std::max(site.high, high);
        if (site.line != line) site.line = line, site.width = site.reads - site.earlier, site.earlier = site.reads;
        site.last = Integer(Unsigned(low) + offset(site, low, high));
        site.reads++;
        return site.last;
    }

    // By convention, a lone number called T at the start is the number of tests.
    void noteName(const std::string &name) {
        if (reached.size() == 1) firstName = upperCase(name);
    }

    void endLine() {
        bool isAlone = reached.size() == 1 && sites[reached[0]].reads == 1;
        bool isTests = firstName == "T" || firstName == "TC" || firstName.find("TEST") != std::string::npos;
        if (isAlone && isTests) sites[reached[0]].kind = TESTS;
        print("\n");
    }

    // Whether the input ends here, for a validator that reads up to the end.
    bool ends(int id) {
        if (recordsLeft < 0) recordsLeft = value(id, TESTS, 1, UNSTATED_BOUND);
        return recordsLeft == 0 || recordsLeft-- == 0;
    }

    // A run of one class of letters is drawn by the plan, and any other pattern by testlib.
    std::string text(int id, const std::string &source, bool isLine) {
        size_t close = source.rfind(']');
        std::string repeat = close == std::string::npos ? "?" : source.substr(close + 1);
        Integer least = repeat == "*" ? 0 : 1, most = repeat.empty() ? 1 : UNSTATED_BOUND;
        int stated = std::sscanf(repeat.c_str(), "{%lld,%lld}", &least, &most);
        bool isRun = repeat.empty() || repeat == "+" || repeat == "*" || (stated > 0 && repeat.find('}') + 1 == repeat.size());
        if (!isRun || source.rfind('[') != 0) return matching(id, source);
        if (stated == 1) most = least;

        const std::string &letters = alphabet(source.substr(0, close + 1), isLine);
        Integer length = least == most ? least : value(id + 1, LENGTH, least, most);
        if (Unsigned(length) / 4 > tokensLeft) giveUp();
        std::string text;
        while (Integer(text.size()) < length) text += letters[value(id, LETTER, 0, Integer(letters.size()) - 1)];
        return text;
    }

private:
    std::vector<Site> sites;
    std::vector<int> reached;
    std::map<std::string, std::string> alphabets;
    std::string firstName;
    Unsigned seed = 0, tokensLeft = 0, line = 0;
    Integer recordsLeft = -1;

    // The next value's distance from `low`.
    Unsigned offset(Site &site, Integer low, Integer high) {
        Unsigned span = Unsigned(high) - Unsigned(low), parameter = site.parameter;
        Unsigned origin = Unsigned(std::min(std::max(low, 0LL), high)) - Unsigned(low);
        Unsigned above = std::min(parameter, span - origin), below = std::min(parameter, origin);
        switch (site.style) {
        case WITHIN: return origin - below + site.upTo(below + above);
        case AT: return origin + above;
        case LOWEST: return 0;
        case MAGNITUDE: {
            Unsigned reach = span - origin;
            int digits = 0;
            while (digits < 63 && reach >> digits) digits++;
            return origin + site.upTo(reach >> site.upTo(digits));
        }
        case ENDS: return site.upTo(1) ? site.upTo(std::min(span, 1ULL)) : span - site.upTo(std::min(span, 1ULL));
        case RISING: return Site::wrapped(origin + above + site.reads, span);
        case FALLING: return span - Site::wrapped(site.reads, span);
        // The step is a prime, so it visits every value of a shorter range before any repeats.
        case SCATTERED: return Site::wrapped(seed + site.reads * 2654435761ULL, span);
        case MOSTLY: return site.upTo(6) ? origin + above : site.upTo(span);
        case ECHO: return Unsigned(std::min(std::max(sites.at(parameter).last, low), high)) - Unsigned(low);
        case WINDING: {
            bool isBackwards = site.width > 0 && site.earlier / site.width % 2;
            Unsigned step = isBackwards ? 2 * site.earlier + site.width - 1 - site.reads : site.reads;
            return parameter ? Site::wrapped(step, span) : span - Site::wrapped(step, span);
        }
        default: return site.upTo(span);
        }
    }

    // A class of every letter means that the validator checks the text by itself.
    const std::string &alphabet(const std::string &source, bool isLine) {
        std::string &letters = alphabets[source];
        if (!letters.empty()) return letters;
        if (source.compare(0, 2, "[^") == 0) giveUp();
        pattern one(source);
        for (char letter = '!'; letter <= '~'; letter++) {
            if (one.matches(std::string(1, letter))) letters += letter;
        }
        if (isLine && one.matches(" ")) letters += ' ';
        return letters;
    }

    // testlib draws no repeat that lacks a bound.
    std::string matching(int id, const std::string &source) {
        std::string bounded;
        for (size_t index = 0; index < source.size(); index++) {
            bool isRepeat = (source[index] == '+' || source[index] == '*') && index > 0 && source[index - 1] == ']';
            bounded += !isRepeat ? source.substr(index, 1) : source[index] == '+' ? "{1,3}" : "{0,3}";
        }
        if (bounded.find("[^") != std::string::npos) giveUp();
        rnd.setSeed(value(id, LETTER, 0, 1000) * 7919 + Integer(sites[id].upTo(3)));
        return pattern(bounded).next(rnd);
    }

    void report() {
        for (int id : reached) {
            const Site &site = sites[id];
            std::fprintf(stderr, "@site %d %d %lld %lld %llu\n", id, site.kind, site.low, site.high, site.reads);
        }
        reached.clear();
    }
};

static Drawing drawing;

// One use of `inf` in the validator's source. A validator that calls a method which is missing
// here does not compile, and is then built with the real testlib alone.
struct Reader {
    int id;

    operator InStream &() { return inf; }

    Integer number(Integer low, Integer high, const std::string &name = "") {
        Integer value = drawing.value(id, NUMBER, low, high);
        drawing.noteName(name);
        drawing.print(std::to_string(value));
        return value;
    }

    template <class Number>
    std::vector<Number> numbers(int size, Integer low, Integer high) {
        std::vector<Number> values;
        for (int index = 0; index < size; index++) {
            if (index > 0) drawing.print(" ");
            values.push_back(Number(number(low, high)));
        }
        return values;
    }

    std::string text(const std::string &source, bool isLine) {
        std::string text = drawing.text(id, source, isLine);
        if (!text.empty()) drawing.print(text);
        if (isLine) drawing.endLine();
        return text;
    }

    static std::string sourceOf(const pattern &given) { return given.src(); }
    static std::string sourceOf(const std::string &given) { return given; }
    static std::string sourceOf(const char *given) { return given; }

    // With at most two decimals, which every program reads exactly enough.
    double real(double low, double high, int leastDigits, int mostDigits) {
        int digits = std::max(leastDigits, std::min(mostDigits, 2));
        double scale = std::pow(10.0, digits);
        if (std::max(-low, high) * scale > 1e15) drawing.giveUp();
        double value = drawing.value(id, LETTER, Integer(std::ceil(low * scale)), Integer(std::floor(high * scale))) / scale;
        char text[64];
        std::snprintf(text, sizeof text, "%.*f", digits, value);
        drawing.print(text);
        return value;
    }

    int readInt() { return drawing.isOn ? int(number(0, UNSTATED_BOUND)) : inf.readInt(); }
    Integer readLong() { return drawing.isOn ? number(0, UNSTATED_BOUND) : inf.readLong(); }

    int readInt(int low, int high, const std::string &name = "") {
        return drawing.isOn ? int(number(low, high, name)) : inf.readInt(low, high, name);
    }

    Integer readLong(Integer low, Integer high, const std::string &name = "") {
        return drawing.isOn ? number(low, high, name) : inf.readLong(low, high, name);
    }

    std::vector<int> readInts(int size, int low, int high, const std::string &name = "", int base = 1) {
        return drawing.isOn ? numbers<int>(size, low, high) : inf.readInts(size, low, high, name, base);
    }

    std::vector<Integer> readLongs(int size, Integer low, Integer high, const std::string &name = "", int base = 1) {
        return drawing.isOn ? numbers<Integer>(size, low, high) : inf.readLongs(size, low, high, name, base);
    }

    double readDouble(double low, double high, const std::string &name = "") {
        return drawing.isOn ? real(low, high, 1, 1) : inf.readDouble(low, high, name);
    }

    double readStrictDouble(double low, double high, int least, int most, const std::string &name = "") {
        return drawing.isOn ? real(low, high, least, most) : inf.readStrictDouble(low, high, least, most, name);
    }

    std::string readToken() { return drawing.isOn ? text("[^]", false) : inf.readToken(); }
    std::string readLine() { return drawing.isOn ? text("[^]", true) : inf.readLine(); }

    template <class Pattern>
    std::string readToken(const Pattern &given, const std::string &name = "") {
        return drawing.isOn ? text(sourceOf(given), false) : inf.readToken(given, name);
    }

    template <class Pattern>
    std::string readLine(const Pattern &given, const std::string &name = "") {
        return drawing.isOn ? text(sourceOf(given), true) : inf.readLine(given, name);
    }

    template <class... Arguments>
    std::string readWord(const Arguments &...arguments) { return readToken(arguments...); }

    template <class... Arguments>
    std::string readString(const Arguments &...arguments) { return readLine(arguments...); }

    char readChar(char letter) {
        if (!drawing.isOn) return inf.readChar(letter);
        drawing.print(std::string(1, letter));
        return letter;
    }

    char readSpace() { return readChar(' '); }
    void readEoln() { drawing.isOn ? drawing.endLine() : inf.readEoln(); }
    void readEof() { inf.readEof(); }
    bool eof() { return drawing.isOn ? drawing.ends(id) : inf.eof(); }
    bool seekEof() { return drawing.isOn ? drawing.ends(id) : inf.seekEof(); }
};

}  // namespace gridwalk

#define inf (gridwalk::Reader{2 * __COUNTER__})

#endif
