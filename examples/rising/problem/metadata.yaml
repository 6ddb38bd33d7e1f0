# Given N and then N numbers, print the length of the longest run of strictly rising numbers.
title: Longest rising run
timeLimitMs: 1000
memoryLimitMb: 256
