// Stands in for the header that GCC ships, for compilers that lack it.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

// Contest programs use these two of GCC's own functions. LLVM's library has no such ones for them.
#ifdef _LIBCPP_VERSION
namespace std {
template <class Integer> Integer gridwalk_gcd(Integer a, Integer b) { return b ? gridwalk_gcd(b, a % b) : a; }
template <class Integer> Integer gridwalk_lg(Integer n) { return 63 - __builtin_clzll(n); }
}
#define __gcd gridwalk_gcd
#define __lg gridwalk_lg
#endif
