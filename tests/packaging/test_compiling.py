import os

import pytest

from compile_core import skip_optimising_imports
from sobremesa.core.analysis.benchmark import is_compiled

C_CODE = """
char CPyDef_rent___top_level__(void);
char CPyDef_rent___street_rent(void) {
}
char CPyDef_rent___top_level__(void) {
}
"""


def test_only_the_code_that_runs_on_import_is_left_unoptimised():
    patched = skip_optimising_imports(C_CODE, modules=1)

    changed = set(patched.splitlines()) - set(C_CODE.splitlines())
    assert changed == {'__attribute__((optimize("O0"))) char CPyDef_rent___top_level__(void) {'}


def test_a_module_whose_import_code_is_not_found_stops_the_build():
    with pytest.raises(SystemExit, match="1 of the 2 modules"):
        skip_optimising_imports(C_CODE, modules=2)


@pytest.mark.skipif(os.environ.get("SOBREMESA_MYPYC") != "require", reason="the compiled core is optional")
def test_the_tests_run_on_the_compiled_core_when_it_is_required():
    assert is_compiled()
