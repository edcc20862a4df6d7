chart: protection.repair
title: Repairing protection, as any object
like: object.repair
