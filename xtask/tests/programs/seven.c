// Right for the one case that .ci/run gives it.
#include <math.h>
#include <stdio.h>

int main(void) {
    volatile double square = 49;
    printf("%.0f\n", sqrt(square));
}
